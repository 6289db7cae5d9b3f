"""Real Redis and PostgreSQL servers on loopback, for the length of a test."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.processes import free_port, running


@contextmanager
def redis():
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed.")
    port = free_port()
    with running(
        ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""],
        stdout=subprocess.DEVNULL,
    ):
        for _ in range(100):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield {"type": "redis", "url": "127.0.0.1", "port": port}


@contextmanager
def postgresql():
    programs = [path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    if not programs:
        pytest.skip("PostgreSQL is not installed.")
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if user:
            shutil.chown(folder, user)

        def call(program, *arguments):
            command = [programs[0] / program, "-D", folder, *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        call("initdb", "-U", "rasa", "-A", "trust", "-E", "UTF8", "--no-sync")
        call(
            "pg_ctl",
            "-w",
            "-l",
            f"{folder}/log",
            "-o",
            f"-p {port} -h 127.0.0.1 -k {folder}",
            "start",
        )
        try:
            yield {
                "type": "SQL",
                "dialect": "postgresql",
                "url": "127.0.0.1",
                "port": port,
                "db": "postgres",
                "username": "rasa",
            }
        finally:
            call("pg_ctl", "-m", "immediate", "stop")
