"""The checks. Each is one function, which `@check` names and registers."""
