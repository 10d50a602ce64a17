"""What crosses between the page and Python, and the types that are made from it."""

from dataclasses import fields
from typing import Any, NotRequired, TypedDict

import pytest

from pyrules._bridge._wire import LongText, read_arguments
from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._model.commands import Command, Damage, Use
from pyrules._model.effects import Power
from pyrules._save.codec import from_data
from tests.support.bridge import sent
from tools.page_types import Namespace


class Upload(TypedDict):
    text: LongText
    name: NotRequired[str]


def call(session, command: Command, count: int = 1, files: list[Upload] | None = None): ...


HURT = {"do": "Damage", "who": "c1", "amount": 3}


def test_arguments_arrive_built_and_may_leave_defaults_out():
    files = [{"text": "x" * 100_000}]
    read = read_arguments(call, {"command": HURT, "files": files, "force": True})
    assert read == {"command": Damage("c1", 3), "files": files}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "“command” is missing"),
        ({"command": HURT, "cuont": 2}, "unknown part, “cuont”"),
        ({"command": HURT, "count": "2"}, "“count” must be a whole number"),
        ({"command": HURT | {"amount": None}}, "“amount” must be a whole number"),
        ({"command": HURT, "files": [{"name": "a"}]}, "“text” is missing"),
        ({"command": HURT, "files": [{"text": 1}]}, "“text” is not of the right kind"),
    ],
)
def test_a_wrong_argument_is_named(given, message):
    with pytest.raises(InputError, match=message):
        read_arguments(call, given)


def test_the_page_gets_every_field_and_can_send_them_back():
    command = Use("", "Trap", power=Power(damage=Dice.of(2, 6)))
    data = sent(command)
    assert (data["do"], data["targets"], data["power"]["damage"]) == ("Use", [], "2d6")
    assert set(data["power"]) == {field.name for field in fields(Power)}
    assert from_data(data, Command) == command


@pytest.mark.parametrize(("prefix", "line"), [("", "  type: string;"), ("In.", "  type?: string;")])
def test_a_default_is_optional_only_on_the_way_in(prefix, line):
    space = Namespace({}, prefix)
    assert space.name(list[Damage | None]) == f"({prefix}Damage | null)[]"
    assert {line, "  amount: number;", '  do: "Damage";'} <= set(space.texts["Damage"].splitlines())


def test_an_untyped_view_cannot_cross():
    with pytest.raises(TypeError, match="cannot cross"):
        Namespace({}).name(dict[str, Any])
