"""The address of the agreement is still under the referee."""

from rules.agreement.views import agree

__all__ = ["agree"]
