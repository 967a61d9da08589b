import os
import socket
import subprocess
import sys

import pytest
from django.core.management import call_command

from casino import cli
from tests.processes import ROOT, manage
from tests.servers import Server, Visitor, prepared


@pytest.mark.parametrize(
    "setting",
    [
        {"HILO_RTP": "0.5"},
        {"DEBUG": "maybe"},
        {"DATABASE_URL": "mysql://user:hunter2@localhost/casino"},
        {"DATABASE_URL": "hunter2"},
        {"ALLOWED_HOSTS": "https://casino.example"},
        {"ALLOWED_HOSTS": "*.casino.example"},
        {"TRUSTED_PROXY": "my-proxy"},
        {"PROXY_COUNT": "2"},
        {"PROXY_COUNT": "0", "TRUSTED_PROXY": "*"},
        {"PROXY_COUNT": "two", "TRUSTED_PROXY": "*"},
    ],
    ids=str,
)
def test_a_bad_setting_exits_2_with_one_line_that_names_it(tmp_path, setting):
    done = manage("serve", data_dir=tmp_path, **setting)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"GLASSHOUSE_{next(iter(setting))}" in done.stderr
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("sevre", "no command 'sevre'"),
        ("help sevre", "no command 'sevre'"),
        ("serve --port abc", "'abc'"),
        ("verify", "required"),
        ("audit --settings", "--settings"),
    ],
)
def test_a_mistyped_command_exits_2_with_one_line(tmp_path, typed, cause):
    done = manage(*typed.split(), data_dir=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("folder", "cause"), [("", "not a database"), ("glasshouse.sqlite3/x", "/x")]
)
def test_unusable_storage_exits_2_with_one_line(tmp_path, folder, cause):
    (tmp_path / "glasshouse.sqlite3").write_text("This is no database. " * 20)
    done = manage("migrate", data_dir=tmp_path / folder)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_a_crash_exits_3(monkeypatch):
    monkeypatch.setattr(cli, "execute", lambda arguments: 1 / 0)
    with pytest.raises(SystemExit, match="3"):
        cli.manage(["manage.py", "audit"])


def test_commands_use_one_blas_thread(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    script = (
        "import games.poker, threadpoolctl\n"
        "print(max((pool['num_threads'] for pool in threadpoolctl.threadpool_info()), default=1))"
    )
    assert manage("shell", "-v0", "-c", script, data_dir=tmp_path).stdout == "1\n"


def test_apples_blas_is_given_its_limit_before_numpy_loads():
    script = (
        "import os, sys, casino.cli\n"
        "casino.cli.execute = lambda _: print(\n"
        "    os.environ['VECLIB_MAXIMUM_THREADS'], 'numpy' in sys.modules)\n"
        "casino.cli.manage()"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed == "1 False\n"


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = manage("serve", "--port", port, data_dir=tmp_path)
    assert done.returncode == 2
    assert f"Port {port} is already in use" in done.stderr


@pytest.mark.slow
def test_serve_migrates_a_new_folder_and_an_open_run_survives_a_restart(tmp_path):
    with Server(tmp_path / "new") as server:
        visitor = Visitor(server)
        head = visitor.head("hilo")
        assert visitor.post("/hilo/bet/", head=head, salt="s", stake="5").status == 303
        assert visitor.get_static("site/tokens.css").status == 200
    with Server(tmp_path / "new") as visitor.server:
        assert visitor.post("/hilo/move/", head=head, step=0, move="skip").status == 303


@pytest.mark.django_db
def test_the_migrations_are_up_to_date(capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it reads Unix permissions")
def test_the_database_and_the_key_are_private_in_a_public_folder(tmp_path):
    tmp_path.chmod(0o755)
    with Server(prepared(tmp_path)) as server:
        Visitor(server).head("keno")
        modes = [path.stat().st_mode & 0o777 for path in tmp_path.iterdir() if path.is_file()]
    assert modes == [0o600] * 4
