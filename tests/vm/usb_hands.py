"""USB devices that are there from power-on. They speak usbredir, as QEMU has no pad of its own."""

import contextlib
import socket
import struct
import threading

from venue import free_port

HELLO, CONNECT, INTERFACES, ENDPOINTS, SET_CONFIGURATION, CONFIGURATION = 0, 1, 4, 5, 6, 8
START_REPORTS, STOP_REPORTS, REPORTS_STATUS, CONTROL, REPORT = 15, 16, 17, 100, 103
WHAT_XHCI_NEEDS = 1 << 4 | 1 << 5 | 1 << 6
IN, STALL, GET_DESCRIPTOR = 0x81, 4, 6

EIGHT_BUTTONS = "05 09 19 01 29 08 15 00 25 01 75 01 95 08 81 02"
X_AND_Y = "05 01 09 30 09 31 15 81 25 7f 75 08 95 02"


class Device:
    """A HID device with one endpoint. `options` plugs it into a guest."""

    def __init__(self):
        self.server = socket.create_server(("127.0.0.1", free_port()))
        port, name = self.server.getsockname()[1], type(self).__name__
        self.options = ["-chardev", f"socket,id={name},host=127.0.0.1,port={port}"]
        self.options += ["-device", f"usb-redir,chardev={name}"]
        self.lock, self.is_polled = threading.Lock(), False
        threading.Thread(target=self.serve, daemon=True).start()

    def descriptor(self, kind):
        report = bytes.fromhex(self.REPORT)
        hid = struct.pack("<BBHBBBH", 9, 0x21, 0x110, 0, 1, 0x22, len(report))
        return {
            1: struct.pack("<BBH4B3H4B", 18, 1, 0x110, 0, 0, 0, 64, 0x1209, 1, 0, 0, 0, 0, 1),
            2: struct.pack("<BBH5B", 9, 2, 34, 1, 1, 0, 0x80, 50)
            + bytes([9, 4, 0, 0, 1, 3, 0, 0, 0])
            + hid
            + struct.pack("<4BHB", 7, 5, IN, 3, 16, 8),
            0x21: hid,
            0x22: report,
        }.get(kind)

    def send(self, kind, body, number=0):
        with self.lock, contextlib.suppress(OSError):
            self.peer.sendall(struct.pack("<IIQ", kind, len(body), number) + body)

    def announce(self):
        types = bytes([0, *[255] * 15, 0, 3, *[255] * 14])
        sizes = struct.pack("<32H", 64, *[0] * 15, 64, 16, *[0] * 14)
        self.send(INTERFACES, struct.pack("<I32s32s64x", 1, b"\0", b"\3"))
        self.send(ENDPOINTS, types + bytes([8] * 32) + bytes(32) + sizes)
        self.send(CONNECT, struct.pack("<4BHH", 1, 0, 0, 0, 0x1209, 1))

    def answer_control(self, body, number):
        endpoint, request, form, _, value, index, length = struct.unpack_from("<4B3H", body)
        data = self.descriptor(value >> 8) if request == GET_DESCRIPTOR else bytes(length)
        status, data = (0, data[:length]) if data is not None else (STALL, b"")
        head = struct.pack("<4B3H", endpoint, request, form, status, value, index, len(data))
        self.send(CONTROL, head + (data if form & 0x80 else b""), number)

    def serve(self):
        with self.server, contextlib.suppress(OSError, struct.error):
            self.peer, _ = self.server.accept()
            stream = self.peer.makefile("rb")
            self.peer.sendall(struct.pack("<III64sI", HELLO, 68, 0, b"tests", WHAT_XHCI_NEEDS))
            stream.read(struct.unpack("<III", stream.read(12))[1])
            self.announce()
            while True:
                kind, length, number = struct.unpack("<IIQ", stream.read(16))
                body = stream.read(length)
                if kind == CONTROL:
                    self.answer_control(body, number)
                elif kind == SET_CONFIGURATION:
                    self.send(CONFIGURATION, b"\0" + body, number)
                elif kind in (START_REPORTS, STOP_REPORTS):
                    self.send(REPORTS_STATUS, bytes([0, IN]), number)
                    self.is_polled = kind == START_REPORTS

    def report(self, form, *values):
        data = struct.pack(form, *values)
        if self.is_polled:
            self.send(REPORT, struct.pack("<BBH", IN, 0, len(data)) + data)


# push(down, side, place) works the button, and steers: -1 is left. A place is two shares.


class Mouse(Device):
    REPORT = f"05 01 09 02 a1 01 09 01 a1 00 {EIGHT_BUTTONS} {X_AND_Y} 81 06 c0 c0"

    def push(self, down, side, place):
        for _ in range(4):
            self.report("<Bbb", down, 127 * side, 0)


class Pad(Device):
    REPORT = f"05 01 09 05 a1 01 {EIGHT_BUTTONS} {X_AND_Y} 81 02 c0"

    def push(self, down, side, place):
        self.report("<Bbb", down, 0, 0)  # one that never comes back to the middle is a pedal
        self.report("<Bbb", down, 127 * side, 0)


class Touchscreen(Device):
    REPORT = (
        "05 0d 09 04 a1 01 09 22 a1 02 09 42 15 00 25 01 75 01 95 01 81 02 95 07 81 03 "
        "09 51 25 7f 75 08 95 01 81 02 05 01 09 30 09 31 26 ff 7f 75 10 95 02 81 02 c0 "
        "05 0d 09 54 25 7f 75 08 95 01 81 02 c0"
    )

    def push(self, down, side, place):
        self.report("<BBHHB", down, 0, int(place[0] * 0x7FFF), int(place[1] * 0x7FFF), 1)
