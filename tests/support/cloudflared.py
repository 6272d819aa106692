"""A stand-in for cloudflared and Cloudflare's edge together: an https proxy on loopback.

It takes the real program's flags and prints the lines that its source prints. Each start has a new
address. As at the edge, a visitor's headers are passed on, but for CF-Connecting-IP and
X-Forwarded-Proto. Its network drops QUIC. Run as a script, it needs only the standard library.
"""

import argparse
import asyncio
import os
import secrets
import shlex
import ssl
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

GONE = b"HTTP/1.1 530 \r\nContent-Length: 16\r\nConnection: close\r\n\r\nerror code: 1033"


def install(folder, port):
    """Puts a `cloudflared` that serves on `port` into `folder`, which holds a certificate."""
    command = shlex.join([sys.executable, "-I", __file__, str(folder), str(port)])
    (folder / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    (folder / "cloudflared").chmod(0o755)


def log(level, message):
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    print(now, level, message, file=sys.stderr, flush=True)


def announce(hostname):
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    lead = (
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    )
    border = f"+{'-' * (len(lead) + 4)}+"
    for line in border, f"|  {lead}  |", f"|  {'https://' + hostname:{len(lead)}}  |", border:
        log("INF", line)


def forwarded(head, hostname, visitor):
    """The request's head as the server gets it, or None if it is for a tunnel that is gone."""
    request, *lines = head.decode("latin-1").strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    if headers["host"] != hostname and not headers["host"].startswith("127.0.0.1:"):
        return None
    headers |= {
        "host": hostname,
        "cf-connecting-ip": visitor,
        "x-forwarded-for": ",".join(filter(None, [headers.get("x-forwarded-for"), visitor])),
        "x-forwarded-proto": "https",
        "connection": "Upgrade" if "upgrade" in headers else "close",
    }
    lines = [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join([request, *lines, "", ""]).encode("latin-1")


async def carry(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def serve(folder, port, origin):
    hostname = f"some-words-{secrets.token_hex(3)}.trycloudflare.com"

    async def proxy(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            visitor = writer.get_extra_info("peername")[0]
            if head := forwarded(await reader.readuntil(b"\r\n\r\n"), hostname, visitor):
                answers, requests = await asyncio.open_connection(origin.hostname, origin.port)
                requests.write(head)
                await asyncio.gather(carry(reader, requests), carry(answers, writer))
            else:
                writer.write(GONE)
        writer.close()

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
    announce(hostname)
    server = await asyncio.start_server(proxy, "127.0.0.1", port, ssl=tls)
    (folder / "pid").write_text(str(os.getpid()))
    log("INF", "Registered tunnel connection connIndex=0 event=0 location=lax01 protocol=http2")
    await server.serve_forever()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("port", type=int)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", type=urlsplit, required=True)
    parser.add_argument("--config", type=argparse.FileType())
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"], default="quic")
    parser.add_argument("--no-autoupdate", action="store_true")
    args = parser.parse_args()
    if args.protocol != "http2":
        sys.exit("failed to dial to edge with quic: timeout: no recent network activity")
    asyncio.run(serve(args.folder, args.port, args.url))


if __name__ == "__main__":
    main()
