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
