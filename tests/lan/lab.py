"""A room of machines on a bare switch, made of network namespaces: no router, no DNS, no way out."""

import os
import secrets
import shutil
import subprocess
import sys
import time


def why_not():
    """Why no lab can be built here, if none can."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return "network namespaces take Linux and root"
    if missing := [tool for tool in ("ip", "nft", "unshare", "nsenter") if not shutil.which(tool)]:
        return f"{', '.join(missing)} is missing (packages iproute2, nftables, util-linux)"
    if subprocess.run(["unshare", "-n", "true"], capture_output=True).returncode:
        return "this machine refuses to make network namespaces"
    return None


class Namespace:
    def __init__(self, name):
        self.name = name
        self.prefix = ("ip", "netns", "exec", name, "env", "-u", "LANWORDS_LOOPBACK")
        subprocess.run(["ip", "netns", "add", name], check=True)
        self.ip("link set lo up")

    def ip(self, *commands):
        subprocess.run(["ip", "-n", self.name, "-batch", "-"], input="\n".join(commands), text=True, check=True)

    def drop(self, rule, hook="input"):
        """Makes the firewall drop what matches."""
        rules = f"table inet wall {{ chain {hook} {{ type filter hook {hook} priority 0; {rule} drop; }}; }}"
        subprocess.run([*self.prefix, "nft", "-f", "-"], input=rules + "\n", text=True, check=True)

    def stall(self, seconds):
        """Drops all input for so long. The kernel ends it, so a busy machine cannot make it longer."""
        cables = f'set cables {{ type ifname; timeout {round(1000 * seconds)}ms; elements = {{ "eth0" }}; }}'
        chain = "chain input { type filter hook input priority 0; iifname @cables drop; }"
        rules = f"flush ruleset\ntable inet stall {{ {cables}; {chain}; }}\n"
        subprocess.run([*self.prefix, "nft", "-f", "-"], input=rules, text=True, check=True)
        time.sleep(seconds)

    def drop_nothing(self):
        subprocess.run([*self.prefix, "nft", "flush", "ruleset"], check=True)


class Machine(Namespace):
    def __init__(self, switch, number, network):
        super().__init__(f"{switch.name}-{number}")
        self.switch, self.port = switch, f"p{number}"
        self.address = None
        switch.ip(
            f"link add {self.port} type veth peer name eth0 netns {self.name}",
            f"link set {self.port} master br0 up",
        )
        self.ip("link set eth0 up")
        if network:
            self.readdress(f"{network}.{number}")

    def readdress(self, address, prefix=16):
        self.address = address
        self.ip("addr flush dev eth0", f"addr add {address}/{prefix} dev eth0")

    def unplug(self):
        self.switch.ip(f"link set {self.port} down")

    def plug_in(self):
        self.switch.ip(f"link set {self.port} up")


class Lab:
    def __init__(self):
        self.switch = Namespace(f"lw{secrets.token_hex(4)}")
        self.switch.ip("link add br0 type bridge mcast_snooping 0", "link set br0 up")
        self.machines = []

    def add(self, network="10.77.0"):
        self.machines.append(Machine(self.switch, len(self.machines) + 1, network))
        return self.machines[-1]

    def close(self):
        for namespace in (*self.machines, self.switch):
            subprocess.run(["ip", "netns", "del", namespace.name], check=True)
