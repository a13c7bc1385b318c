"""A mail server on a free loopback port, which refuses what it is told to."""

import email
import email.policy
import socketserver
import threading


class Smtp(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Session)
        self.port: int = self.server_address[1]
        # Replies by the start of a command in upper case, or by "." for the end of a mail.
        self.refusals: dict[str, str] = {}
        self.inbox: list[email.message.EmailMessage] = []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Session(socketserver.StreamRequestHandler):
    server: Smtp
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self._reply("GREETING", "220 ready")
        for line in self.rfile:
            command = line.decode().upper()
            if not command.startswith("DATA"):
                self._reply(command, "221 bye" if command.startswith("QUIT") else "250 ok")
            elif self._reply(command, "354 go on"):
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                if "." not in self.server.refusals:
                    mail = email.message_from_bytes(text, policy=email.policy.default)
                    self.server.inbox.append(mail)
                self._reply(".", "250 taken")

    def _reply(self, command: str, usual: str) -> bool:
        refusals = self.server.refusals.items()
        reply = next((text for start, text in refusals if command.startswith(start)), usual)
        self.wfile.write(f"{reply}\r\n".encode())
        return reply == usual
