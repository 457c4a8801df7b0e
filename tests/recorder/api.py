"""A small client for the API server on loopback."""

import http.client
import json
import ssl
import threading
from typing import Any

Json = dict[str, Any]

NODES = "/api/v1/nodes"
PODS = "/api/v1/pods"
NAMESPACES = "/api/v1/namespaces"
CLAIMS = "/api/v1/persistentvolumeclaims"
VOLUMES = "/api/v1/persistentvolumes"

CONNECTION_ERRORS = (OSError, http.client.HTTPException)


def connect(port: int) -> http.client.HTTPSConnection:
    """The certificate is not checked: each program signs its own when it starts."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return http.client.HTTPSConnection("127.0.0.1", port, context=context, timeout=60)


def is_failure(answer: Json) -> bool:
    return answer.get("kind") == "Status" and answer.get("status") != "Success"


class Api:
    def __init__(self, port: int, token: str) -> None:
        self.port = port
        self.token = token
        # The stand-ins call from threads of their own, and a connection carries one request at a time.
        self.per_thread = threading.local()

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        """A refusal is returned, not raised: see is_failure."""
        try:
            return self.send(method, path, body)
        except CONNECTION_ERRORS:
            # The server may have closed an idle connection.
            return self.send(method, path, body)

    def items(self, path: str) -> list[Json]:
        return self.call("GET", path).get("items") or []

    def send(self, method: str, path: str, body: Json | None) -> Json:
        if not hasattr(self.per_thread, "connection"):
            self.per_thread.connection = connect(self.port)
        connection: http.client.HTTPSConnection = self.per_thread.connection
        content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": content_type}
        try:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            answer: Json = json.loads(connection.getresponse().read())
        except CONNECTION_ERRORS:
            # A closed connection opens again at its next request.
            connection.close()
            raise
        return answer
