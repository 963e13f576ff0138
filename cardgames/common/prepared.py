"""A queryset that is compiled once. Writing a short query's SQL costs the ORM more than running it.

The ORM still writes the SQL, runs it and makes the models. Only its compiler is made to remember.
"""

import threading
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db.models import Model, QuerySet
from django.db.models.query import ModelIterable

M = TypeVar("M", bound=Model)


class Prepared(threading.local, Generic[M]):
    """`Prepared(rows, "name").find(text)` gives what `list(rows.filter(name=text))` does.

    The field must hold text, and `rows` must have no values of its own. Like a connection, what
    is compiled belongs to one thread.
    """

    def __init__(self, rows: QuerySet[M], field: str) -> None:
        self._rows = rows
        self._field = field
        self._text = ""

    def find(self, text: str) -> list[M]:
        self._text = text
        return list(ModelIterable(self._compiled))

    def get(self, text: str) -> M:
        """For a unique field. Raises the model's `DoesNotExist`."""
        for row in self.find(text):
            return row
        raise self._rows.model.DoesNotExist  # type: ignore[attr-defined]

    @cached_property
    def _compiled(self) -> QuerySet[M]:
        rows = self._rows.filter(**{self._field: "?"})
        query: Any = rows.query
        compiler = query.get_compiler(rows.db)
        sql, _values = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.as_sql = lambda: (sql, [self._text])
        compiler.get_converters = lambda _columns: converters
        query.get_compiler = lambda using: compiler
        return rows
