"""Why an address or the network cannot be used."""

from lanwords.core.messages import Reason


class NetworkReason(Reason):
    PORT_TAKEN = (
        "Others cannot find a table that you open: another program holds UDP port 5353. Close that program, "
        "or let them join by address."
    )
    MDNS_FAILED = "Others cannot find this machine: {error}."
    NETWORK_UNUSABLE = "The network cannot be used: {cause}."
    INTERNAL_FAULT = "Something went wrong inside LAN Words; its log file has the details."
    NOT_AN_ADDRESS = "{text} is not an address such as 192.168.1.20 or 192.168.1.20:{port}."
    NOT_FOUR_NUMBERS = "{host} is not an address: that takes four numbers from 0 to 255."
    UNKNOWN_HOST = "No machine called {host} is known here: type its IP address instead."
    NO_NETWORK = "This machine is on no network."
    NOT_PRIVATE = "That table is not private: join it without a code."
    WRONG_CODE = "That code does not open the table."
    TOO_MANY_TRIES = "That table has had too many wrong codes: wait a minute, then try again."
    NOBODY_INVITES = "Nobody on this network is inviting people to a league. Ask a member to show its code."
    LOOPBACK_ONLY = "{host} is out of reach: this app stays on this machine (--loopback)."
    NO_ROUTE = "{host} is out of reach: no adapter in use leads there."
    CANNOT_SERVE = "Browsers cannot be served: {cause}"
