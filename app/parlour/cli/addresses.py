"""Where the server can be reached, and how that is shown."""

import socket
from io import StringIO
from ipaddress import ip_address

import click
import ifaddr
import segno

from parlour.errors import SetupError
from parlour.relay.addresses import Address
from parlour.settings import Settings

EVERYWHERE = ("0.0.0.0", "::")
# Interfaces of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "tailscale", "wg")


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def lan_hosts() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    found = [
        (adapter.name.startswith(_VIRTUAL), not address.is_private, not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return [host for *_, host in sorted(found)]


def check_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise SetupError(f"Cannot listen on {authority(host, port)}: {error}. Try another --port.") from None


def relay_address(settings: Settings, own_url: str, port: int) -> Address:
    url = settings.relay_url or settings.public_url or settings.lan_url or own_url
    return Address(url, f"{socket.gethostname()}:{port}")


def announce(own_url: str, phone_urls: list[str], *, lan: bool) -> None:
    click.echo(f"\nParlour is running at {click.style(own_url, bold=True)}")
    if phone_urls:
        first, *others = phone_urls
        click.echo(f"On a phone on the same network, open {click.style(first, bold=True)}")
        if others:
            click.echo(f"If that does not answer, try {' or '.join(others)}")
        if lan:
            picture = StringIO()
            segno.make_qr(first).terminal(picture, compact=True, border=2)
            # White on black whatever the terminal's theme, since not every camera reads an inverted code.
            for line in picture.getvalue().splitlines():
                click.secho(line, fg="bright_white", bg="black")
    elif lan:
        click.echo("This machine has no network address that a phone could reach.")
    else:
        click.echo("To play from phones, start it with --lan.")
    click.echo("Press Ctrl-C to stop. Games resume when you start it again.\n")
