"""XML from other programs, parsed within limits and without its namespaces."""

import io
import re
from html.entities import name2codepoint
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from etui.base.errors import EtuiError
from etui.formats.crossword import MAX_NESTING


def parse_xml(data: bytes) -> Element:
    # Crossword programs write HTML's entities, such as &nbsp;, which XML does not know.
    data = re.sub(rb"&(\w+);", lambda found: _numeric(found[1].decode()) or found[0], data.lstrip())
    depth, element = 0, Element("")
    try:
        for event, element in iterparse(io.BytesIO(data), ["start", "end"]):
            depth += 1 if event == "start" else -1
            if event == "end":
                element.tag = element.tag.rpartition("}")[2]
            if depth > MAX_NESTING:
                break
    except DefusedXmlException:
        raise EtuiError("defines XML entities of its own, which are not read") from None
    except (ParseError, ValueError, LookupError) as error:
        raise EtuiError(f"is not valid XML, or is cut short ({error})") from None
    if depth:
        raise EtuiError(f"is nested more than {MAX_NESTING} deep")
    return element


def _numeric(name: str) -> bytes:
    return b"&#%d;" % name2codepoint[name] if name in name2codepoint else b""
