from cli.serving.last_address import load as recall

__all__ = ["recall"]
