from bs4 import BeautifulSoup


def parse(response):
    """A response, or a string of markup, as a tree to query with `select` and `select_one`."""
    return BeautifulSoup(response if isinstance(response, str) else response.content.decode(), "html.parser")


def values_in(form):
    """What the form would send as it stands, by name."""
    values = {}
    for box in form.select("input[name], select[name]"):
        if box.name == "select":
            values[box["name"]] = [box.select_one("[selected]")["value"]]
        elif box.get("type") not in ("radio", "checkbox"):
            values[box["name"]] = [box.get("value", "")]
        elif box.has_attr("checked"):
            values.setdefault(box["name"], []).append(box.get("value", "on"))
    return values


def fields_of(form):
    """What the form would send untouched."""
    values = {}
    for field in form.select("input[name]:not([type=submit]), textarea[name], select[name]"):
        if field.name == "textarea":
            values[field["name"]] = field.text.removeprefix("\n")
        elif field.name == "select":
            values[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field.get("type") == "checkbox":
            values.setdefault(field["name"], []).extend([field["value"]] if field.has_attr("checked") else [])
        elif field.get("type") != "radio" or field.has_attr("checked"):
            values[field["name"]] = field.get("value", "")
    return values
