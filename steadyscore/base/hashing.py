"""Keeps stored ids and call keys valid when a model that they are hashed from gains a field."""

from typing import Any, ClassVar

from pydantic import BaseModel, SerializerFunctionWrapHandler, model_serializer


class Hashed(BaseModel, frozen=True):
    """A field is written out, and so hashed, only while it differs from its default."""

    always_written: ClassVar[tuple[str, ...]] = ()
    """The fields that format 1 wrote whatever their value. Never add to these."""

    @model_serializer(mode="wrap")
    def _without_unset(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = type(self).model_fields
        return {
            name: value
            for name, value in write(self).items()
            if name in self.always_written or getattr(self, name) != fields[name].default
        }


SALT = {
    "rubric": {
        "weights": {"coverage": 50.0, "logic": 30.0, "expression": 20.0},
        "critical_weights": {"coverage": 45.0, "logic": 25.0, "expression": 20.0, "critical_thinking": 10.0},
        "grades": {"EXCELLENT": 1.0, "VERY_GOOD": 0.85, "GOOD": 0.7, "MODERATE": 0.5, "WEAK": 0.3, "POOR": 0.0},
        "relevance": 0.0,
        "article_sizes": [1500, 3000],
        "limits": [300, 450, 600],
        "pass_mark": 60.0,
    }
}
"""Hashed into every version's id. In format 1 each version held this, and the same file must give the same id."""
