"""A self-signed certificate for 127.0.0.1."""

import ssl
import subprocess


def make_certificate(folder):
    """Writes fullchain.pem and privkey.pem, and gives a client's context that trusts them."""
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem"
        " -out fullchain.pem -subj /CN=paizhuo -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")
