import socket
import threading
from contextlib import contextmanager

import uvicorn
from channels.layers import channel_layers


@contextmanager
def running_server():
    from config.asgi import application
    from config.commands.serve import SERVER_OPTIONS

    # A layer's queues belong to the event loop that first used them.
    channel_layers.backends.clear()
    options = {**SERVER_OPTIONS, "log_config": None}
    server = uvicorn.Server(uvicorn.Config(application, **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, kwargs={"sockets": [listener]})
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()
