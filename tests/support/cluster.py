"""Several server processes on one PostgreSQL and one Redis."""

from tests.support.server import Server


class Cluster:
    def __init__(self, folder, postgres, redis, size=2):
        self.postgres, self.redis = postgres, redis
        env = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        self.servers = [Server(folder, env) for _ in range(size)]

    @property
    def log(self):
        return "".join(server.log for server in self.servers)

    def __enter__(self):
        try:
            for server in self.servers:
                server.launch()
            for server in self.servers:
                server.wait_until_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for server in self.servers:
            server.stop()
