"""What to tell the writer about a fill."""

from etui.base.wording import counted
from etui.fill.engine.job import Job, Outcome, Verdict
from etui.grid.grid import Grid
from etui.words.index.dictionary import Dictionary


def describe(job: Job, outcome: Outcome, dictionary: Dictionary, seconds: float) -> str:
    if outcome.verdict is Verdict.FILLED:
        before = job.earlier or job.grid
        return _reached(before, before.with_letters(outcome.letters), dictionary)
    slots = ", ".join(f"{slot.name} ({job.grid.pattern(slot).upper()})" for slot in outcome.trouble)
    where = f" The trouble lies at {slots}." if slots else ""
    if outcome.verdict is Verdict.UNDECIDED:
        what = f"Time ran out after {seconds:g} seconds; a fill may still exist."
    else:
        fill = "other fill" if job.earlier else "fill"
        what = f"No {fill} exists from words that score {job.rules.min_score} or more."
    return f"{what}{where} Try other blocks or letters there, or a lower minimum score."


def _reached(before: Grid, after: Grid, dictionary: Dictionary) -> str:
    keys = [key for slot in after.slots if (key := after.entry(slot)) and key != before.entry(slot)]
    if not keys:
        return "There was nothing to fill."
    scored = [(entry.score, entry.key.upper()) for entry in map(dictionary.look_up, keys) if entry]
    if not scored:
        return f"Filled {counted(len(keys), 'slot')}."
    mean, (score, worst) = sum(score for score, _ in scored) / len(scored), min(scored)
    return f"Filled {counted(len(keys), 'slot')}: mean score {mean:.1f}, lowest {score} ({worst})."
