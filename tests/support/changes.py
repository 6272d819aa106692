"""A client's side of `views=changes`, written from docs/protocol.md."""


def field_named(fields, short):
    (name,) = [short] if short in fields else [name for name in fields if name.startswith(short)]
    return name


def changed(old, change):
    if isinstance(change, dict):
        new = old.copy()
        for key, inner in change.items():
            place = int(key) if isinstance(old, list) else field_named(old, key)
            new[place] = changed(old[place], inner)
        return new
    if not isinstance(change, list):
        return change
    if len(change) == 1:
        return change[0]
    start, removed, added = change
    return old[:start] + added + old[start + removed :]


def next_view(view, message):
    if message["type"] == "view":
        return message
    parts = {key: view.get(key) for key in ("table", "you", "roster", "tables")}
    parts |= {key: changed(parts[key], message[key]) for key in parts if key in message}
    view = message | parts | {"type": "view"}
    return {key: value for key, value in view.items() if value is not None}
