"""The base of every model read from TOML, and its errors in our words."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from generator.dice import formula
from generator.problems import KeyPath, Report, nearest, quoted


class Model(BaseModel):
    # A command uses few of the models, so each builds its validator when it is first wanted.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _rollable(text: str) -> str:
    if text and not text.isdigit():
        formula(text)
    return text


DiceText = Annotated[str, AfterValidator(_rollable)]  # dice, a whole number, or nothing
M = TypeVar("M", bound=BaseModel)


def report_errors(model: type[BaseModel], error: ValidationError, report: Report) -> None:
    for detail in error.errors():
        report.add(*_explain(model, detail))


def validate(model: type[M], data: object, report: Report) -> M | None:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        report_errors(model, error, report)
        return None


def _explain(model: type[BaseModel], detail: ErrorDetails) -> tuple[KeyPath, str, str]:
    *within, key = detail["loc"] or ("",)
    if detail["type"] == "extra_forbidden":
        return tuple(within), f"unknown key {quoted(key)}", _mend_key(model, within, str(key))
    if detail["type"] == "missing":
        return tuple(within), f"{quoted(key)} is missing", "Add it."
    mend = detail["msg"].removeprefix("Value error, ").replace("Input should", "It should")
    mend = mend.replace("valid tuple", "list in [brackets]").partition(" or instance of")[0]
    mend = mend.partition(", unable to parse")[0].replace("valid integer", "whole number")
    fault = "this cannot be used" if isinstance(detail["input"], dict) else f"{quoted(detail['input'])} cannot be used"
    return detail["loc"], fault, mend.rstrip(".") + "."


def _mend_key(top: type[BaseModel], path: Sequence[int | str], key: str) -> str:
    # In TOML a key belongs to the last heading above it, so a good key is often just misplaced.
    if key in top.model_fields:
        return "Move it to the top of the file, above the first [heading]."
    for heading, field in top.model_fields.items():
        if (section := _model_in(field.annotation)) and key in section.model_fields:
            return f"It belongs under [{heading}]."
    model = top
    for part in path:
        if isinstance(part, str) and part in model.model_fields:
            model = _model_in(model.model_fields[part].annotation) or model
    return nearest(key, model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
