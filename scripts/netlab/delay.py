"""Puts a slow line between home2 and its router, for kernels that have no netem.

Usage, on home2: delay.py ROUND_TRIP_MS. Prints a line once packets flow, and runs until killed.
"""

import collections
import fcntl
import os
import select
import struct
import subprocess
import sys
import time

TUNSETIFF = 0x400454CA
IFF_TUN = 0x0001
IFF_NO_PI = 0x1000

REWIRE = """
ip address flush dev wire
ip link set wire down
ip address add 192.168.2.2/24 dev near
ip link set near up
ip route replace default via 192.168.2.1
ip link set far netns router2
nsenter --net=/run/netns/router2 sh -ec 'ip link set far up; ip route add 192.168.2.2 dev far'
"""


def open_tun(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN | IFF_NO_PI))
    return device


def forward(near, far, one_way):
    in_flight = collections.deque()
    while True:
        wait = max(0, in_flight[0][0] - time.monotonic()) if in_flight else None
        for device in select.select([near, far], [], [], wait)[0]:
            other = far if device == near else near
            in_flight.append((time.monotonic() + one_way, other, os.read(device, 65536)))
        while in_flight and in_flight[0][0] <= time.monotonic():
            _, device, packet = in_flight.popleft()
            os.write(device, packet)


if __name__ == "__main__":
    ends = open_tun("near"), open_tun("far")
    subprocess.run(["sh", "-ec", REWIRE], check=True)
    print("ready", flush=True)
    forward(*ends, one_way=float(sys.argv[1]) / 2000)
