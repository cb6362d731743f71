"""Just enough of VNC to make QEMU swap virtio's monitor for one of another size."""

import socket
import struct


def swap_monitor(path, width, height):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(path))
        stream = connection.makefile("rwb")

        def exchange(size, answer):
            heard = stream.read(size)
            stream.write(answer)
            stream.flush()
            return heard

        exchange(12, b"RFB 003.003\n")
        exchange(4, b"\x01")  # no password; shared
        name_length = struct.unpack(">I", stream.read(24)[20:])[0]
        set_desktop_size = struct.pack(
            ">BxHHBxIHHHHI", 251, width, height, 1, 0, 0, 0, width, height, 0
        )
        exchange(name_length, set_desktop_size)
        stream.read(4)  # its answer, so it has been heard
