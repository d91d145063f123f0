from bs4 import BeautifulSoup


def parse(response):
    """A response, or a string of markup, as a tree to query with `select` and `select_one`."""
    return BeautifulSoup(response if isinstance(response, str) else response.content.decode(), "html.parser")


def values_in(form):
    """What the form would send as it stands, by name."""
    values = {}
    for box in form.select("input[name]:not([type=submit]), select[name], textarea[name]"):
        if box.name == "select":
            values[box["name"]] = [(box.select_one("[selected]") or box.option)["value"]]
        elif box.name == "textarea":
            values[box["name"]] = [box.text.removeprefix("\n")]
        elif box.get("type") not in ("radio", "checkbox"):
            values[box["name"]] = [box.get("value", "")]
        elif box.has_attr("checked"):
            values.setdefault(box["name"], []).append(box.get("value", "on"))
    return values


def fields_of(form):
    """The same, with a name's only value out of its list."""
    return {name: values[0] if len(values) == 1 else values for name, values in values_in(form).items()}
