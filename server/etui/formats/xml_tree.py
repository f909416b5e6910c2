"""XML from other programs, parsed within limits and without its namespaces."""

import re
from html.entities import name2codepoint
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from etui.errors import EtuiError
from etui.formats.crossword import MAX_NESTING

_CHUNK = 1 << 14


def parse_xml(data: bytes) -> Element:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise EtuiError("defines XML entities of its own, which are not read")
    # Crossword programs write HTML's entities, such as &nbsp;, which XML does not know.
    data = re.sub(rb"&(\w+);", lambda found: _numeric(found[1].decode()) or found[0], data.lstrip())
    parser: XMLPullParser[Element] = XMLPullParser(["start", "end"])
    depth, elements = 0, []
    try:
        for at in range(0, len(data), _CHUNK):
            parser.feed(data[at : at + _CHUNK])
            for event, *payload in parser.read_events():
                depth += 1 if event == "start" else -1
                if depth > MAX_NESTING:
                    raise EtuiError(f"is nested more than {MAX_NESTING} deep")
                if event == "end" and isinstance(element := payload[0], Element):
                    element.tag = element.tag.rpartition("}")[2]
                    elements.append(element)
        parser.close()
    except EtuiError:
        raise
    except (ParseError, ValueError, LookupError) as error:
        raise EtuiError(f"is not valid XML, or is cut short ({error})") from None
    return elements[-1]


def _numeric(name: str) -> bytes:
    return b"&#%d;" % name2codepoint[name] if name in name2codepoint else b""
