"""The check of the translations finds each kind of fault, and nothing in a sound catalogue."""

import pytest
from check_translations import faults


def catalogue(*messages: str) -> bytes:
    return f"<TS><context><name>Menus</name>{''.join(messages)}</context></TS>".encode()


def message(source: str, translation: str, attributes: str = "") -> str:
    return f"<message><source>{source}</source><translation {attributes}>{translation}</translation></message>"


def plural(*forms: str) -> str:
    return message("%n star(s)", "".join(f"<numerusform>{form}</numerusform>" for form in forms))


UNDO = message("Undo", "撤销")


def test_a_sound_catalogue_may_reorder_its_placeholders() -> None:
    sound = catalogue(UNDO, message("%1 of %2", "共 %L2 个，第 %1 个"), plural("%n star", "%n stars"))
    assert list(faults(sound, sound)) == []


def test_a_new_string_is_missing() -> None:
    assert list(faults(catalogue(), catalogue(UNDO))) == ["Menus: 'Undo' is missing"]


def test_a_removed_string_is_reported() -> None:
    assert list(faults(catalogue(UNDO), catalogue())) == ["Menus: 'Undo' is no longer in the source"]


def test_a_plural_needs_every_form_of_its_language() -> None:
    found = faults(catalogue(plural("%n star")), catalogue(plural("%n star", "")))
    assert list(found) == ["Menus: '%n star(s)' is unfinished"]


@pytest.mark.parametrize("entry, complaint", [
    (message("Undo", "撤销", 'type="unfinished"'), "is unfinished"),
    (message("Undo", ""), "is unfinished"),
    ("<message><source>Undo</source></message>", "is unfinished"),
    (plural("%n star", ""), "is unfinished"),
    (plural("%n star", "stars"), "other placeholders"),
    (message("%1 of %2", "第 %1 个"), "other placeholders"),
    (message("Row %1", "第 %1 行 %2"), "other placeholders"),
])
def test_a_faulty_translation_is_named(entry: str, complaint: str) -> None:
    [fault] = faults(catalogue(entry), catalogue(entry))
    assert complaint in fault
