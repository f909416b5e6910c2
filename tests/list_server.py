"""A web server on this machine that hands out a word list, well or badly."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LIST = b"BIZZRQ;99\nCAT;60\n"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = {"/page.dict": b"<!doctype html><p>Sign in</p>", "/empty.dict": b""}.get(self.path, LIST)
        self.send_response(404 if self.path == "/gone.dict" else 200)
        if self.path == "/cut-chunks.dict":
            self.send_header("Transfer-Encoding", "chunked")
            body = b"%x\r\n%b\r\n" % (len(body), body)
        else:
            length = {"/cut.dict": len(body) + 9, "/huge.dict": 1 << 40}.get(self.path, len(body))
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving_lists():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
