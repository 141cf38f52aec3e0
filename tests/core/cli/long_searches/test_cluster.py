"""Real Dask processes, which listen on the loopback interface only."""

import json
import os
import random
import signal
import socket
import subprocess
import time

import pytest

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")

RESUMABLE = ["--all", "-o", "fills.txt", "--checkpoint", "saved.json"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
SILENT = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def start_scheduler(lab):
    flags = [*LOOPBACK, "--port", 0, "--scheduler-file", "scheduler.json"]
    process = lab.spawn("dask", "scheduler", *flags, **SILENT)
    lab.wait_for(lambda: lab.read("scheduler.json").strip().endswith("}"))
    return process, json.loads(lab.read("scheduler.json"))["address"]


def start_worker(lab, address):
    return lab.spawn("dask", "worker", address, *LOOPBACK, "--no-nanny", "--nthreads", 2, **SILENT)


def test_a_killed_worker_and_a_killed_client_lose_and_double_nothing(lab):
    chance = random.Random(6)
    _, address = start_scheduler(lab)
    victim, survivor = start_worker(lab, address), start_worker(lab, address)
    with distributed.Client(address, set_as_default=False) as watcher:
        watcher.wait_for_workers(2)
        client = lab.fill(*RESUMABLE, "--cluster", address)
        lab.wait_for(lambda: lab.read(f"busy-{victim.pid}") and lab.read(f"busy-{survivor.pid}"))
        time.sleep(chance.uniform(0, 0.1))
        victim.kill()
        lab.wait_for_a_save(client)
        time.sleep(chance.uniform(0, 0.2))
        client.kill()
        assert lab.finish(client)[0] == lab.KILLED
        assert 0 < lab.saved() < len(lab.expected)
        assert sorted(map(int, lab.read("indexes").split())) == sorted([victim.pid, survivor.pid])

        assert lab.resume(*RESUMABLE, "--cluster", address)[0] == 0
        assert lab.written() == lab.expected
        held = watcher.run(lambda dask_worker: [x for x in dask_worker.plugins if "cwkit" in x])
        assert list(held.values()) == [[]]


def test_workers_may_all_die_and_others_join_but_the_scheduler_must_stay(lab):
    scheduler, address = start_scheduler(lab)
    client = lab.fill("--count", "--cluster", address)
    assert "no workers yet" in client.stderr.readline()
    first = start_worker(lab, address)
    lab.wait_for(lambda: lab.read(f"busy-{first.pid}"))
    first.kill()
    start_worker(lab, address)
    assert lab.finish(client)[:2] == (0, f"{len(lab.expected)}\n")

    code, _, err = lab.finish(lab.fill("--count", "--cluster", address, solver="broken"))
    assert (code, 'the solver "broken" failed: ZeroDivisionError' in err) == (2, True)

    client = lab.fill(*RESUMABLE, "--cluster", address)
    lab.wait_for_a_save(client)
    scheduler.kill()
    code, _, err = lab.finish(client)
    assert (code, "the Dask scheduler is gone" in err) == (2, True)
    assert lab.resume(*RESUMABLE)[0] == 0
    assert lab.written() == lab.expected


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_local_cluster_is_private_and_ends_with_ctrl_c(lab):
    client = lab.fill(*RESUMABLE, "--cluster", "local", "-j", 2)
    lab.wait_for_a_save(client)
    family = [psutil.Process(client.pid), *psutil.Process(client.pid).children(recursive=True)]
    sockets = [each for process in family for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    os.killpg(client.pid, signal.SIGINT)  # a terminal sends it to the workers too
    code, _, err = lab.finish(client)
    assert (code, len(err.splitlines())) == (130, 2), err
    assert lab.resume(*RESUMABLE, "--cluster", "local", "-j", 1)[0] == 0
    assert lab.written() == lab.expected


@pytest.mark.parametrize("scheme", ["tcp", "tls"])
def test_an_address_with_no_scheduler(lab, scheme):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{reserved.getsockname()[1]}"
        code, _, err = lab.finish(lab.fill("--count", "--cluster", address, "--time", 1))
    assert (code, f'no Dask scheduler answers at "{address}"' in err) == (2, True)
