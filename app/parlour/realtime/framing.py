"""Short cuts for the usual frame, since the generators of `websockets` cost more than acting on a message."""

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

_FINAL = _MASKED = 0x80
_TWO_BYTE_LENGTH = 126


def whole_messages(data: bytes, opcode: Opcode, max_bytes: int) -> list[bytes] | None:
    """The messages in a client's bytes, if each is there whole, in one frame. None for anything else."""
    messages, at, size, head = [], 0, len(data), _FINAL | opcode
    while at + 6 <= size and data[at] == head and 0 <= (length := data[at + 1] - _MASKED) <= _TWO_BYTE_LENGTH:
        start = at + 6
        if length == _TWO_BYTE_LENGTH:
            length, start = data[at + 2] << 8 | data[at + 3], at + 8
        at = start + length
        if at > size or length > max_bytes:
            return None
        messages.append(apply_mask(data[start:at], data[start - 4 : start]))
    return messages if at == size else None


def least_size(frame: Frame) -> int:
    """Of a client's frame on the wire."""
    length = len(frame.data)
    return length + (6 if length < _TWO_BYTE_LENGTH else 8 if length < 2**16 else 14)


def framed(message: bytes, opcode: Opcode) -> bytes:
    if (length := len(message)) < _TWO_BYTE_LENGTH:
        return b"%c%c%b" % (_FINAL | opcode, length, message)
    if length < 2**16:
        return b"%c%c%b%b" % (_FINAL | opcode, _TWO_BYTE_LENGTH, length.to_bytes(2), message)
    return Frame(opcode, message).serialize(mask=False)
