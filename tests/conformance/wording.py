"""What the translator lets pass in silence: Fluent's errors, and variants chosen by default."""

from functools import cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.text import Translator
from tests.conformance.showings import everything_in

_NAMES = [Message("typed", text="Zoé")] * 10


def messages_among(things):
    """The messages, with those that their parameters hold."""
    found = set()
    while new := {thing for thing in things if isinstance(thing, Message)} - found:
        found |= new
        things = everything_in(value for message in new for value in message.params.values())
    return found


@cache
def wording_faults(game_id, language, message):
    bundle, patterns = _catalogue(game_id, language)
    if message.code not in patterns:
        return ["no such message"]
    translate = Translator(language, game_id, _NAMES)
    params = {name: _plain(value, translate) for name, value in message.params.items()}
    text, errors = bundle.format_pattern(bundle.get_message(message.code).value, params)
    faults = [*errors, *_missed_variants(patterns[message.code], params)]
    if not text.strip() or translate(message) != text:
        faults.append(f"worded as {translate(message)!r}")
    return faults


@cache
def _catalogue(game_id, language):
    bundle, patterns = FluentBundle([language], use_isolating=False), {}
    folder = shipped("i18n", language)
    for file in (*folder.glob("*.ftl"), *folder.glob(f"{game_id}/*.ftl")):
        resource = FluentResource(file.read_text(encoding="utf-8"))
        bundle.add_resource(resource)
        patterns |= {e.id.name: e.value for e in resource.body if isinstance(e, ast.Message)}
    return bundle, patterns


def _plain(value, translate):
    """A parameter as Fluent receives it."""
    if isinstance(value, Message | Who | tuple):
        return translate("typed", text=value)
    return value if isinstance(value, int) else str(value)


def _missed_variants(pattern, params):
    for element in pattern.elements:
        select = getattr(element, "expression", None)
        if not isinstance(select, ast.SelectExpression):
            continue
        variants = select.variants
        is_variable = isinstance(select.selector, ast.VariableReference)
        if is_variable and isinstance(word := params.get(select.selector.id.name), str):
            keys = [getattr(variant.key, "name", None) for variant in variants]
            default = next(index for index, variant in enumerate(variants) if variant.default)
            if word not in keys and keys[default] != "other":
                yield f"no variant for {word!r}"
            variants = [variants[keys.index(word) if word in keys else default]]
        for variant in variants:
            yield from _missed_variants(variant.value, params)
