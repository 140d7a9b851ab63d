from redis import Redis

from tests.servers import redis


def test_redis_starts_again_empty_on_its_port():
    with redis() as server:
        with Redis.from_url(server.url) as client:
            client.set("square", 8)
        server.stop()
        server.start()
        with Redis.from_url(server.url) as client:
            assert client.get("square") is None
