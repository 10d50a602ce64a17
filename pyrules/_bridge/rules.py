"""Calls on the rules reference."""

from pyrules._bridge._wire import LongText
from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._views.rules import RuleChapter, RulePage, contents_view, page_view


def contents(session: Session, query: LongText | None = None) -> list[RuleChapter]:
    return contents_view(query or "", current_campaign(session).settings)


def page(session: Session, topic: str) -> RulePage:
    return page_view(topic, current_campaign(session).settings)


CALLS = calls(contents, page)
