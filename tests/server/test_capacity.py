import psutil
import pytest

from kb.server import configuration
from kb.server.capacity import memory

MB = 2**20


@pytest.mark.parametrize(
    ("membership", "files", "limit"),
    [
        ("0::/", {"memory.max": 300 * MB}, 300 * MB),
        ("0::/job/step", {"job/memory.max": 200 * MB, "job/step/memory.max": "max"}, 200 * MB),
        ("4:memory:/job\n1:cpu:/", {"memory/job/memory.limit_in_bytes": 100 * MB}, 100 * MB),
        ("4:memory:/hidden/by/docker", {"memory/memory.limit_in_bytes": 400 * MB}, 400 * MB),
        ("4:memory:/", {"memory/memory.limit_in_bytes": 2**63 - 4096}, None),
        ("0::/mine", {"other/memory.max": MB}, None),
    ],
)
def test_memory_is_the_tightest_limit_on_the_process(tmp_path, membership, files, limit):
    tree = {"proc/self/cgroup": membership} | {f"sys/fs/cgroup/{k}": v for k, v in files.items()}
    for name, content in tree.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{content}\n")
    assert memory(tmp_path) == (limit or psutil.virtual_memory().total)


def test_without_control_groups_memory_is_the_machines(tmp_path):
    assert memory(tmp_path) == psutil.virtual_memory().total


@pytest.mark.parametrize(
    ("gigabytes", "heap", "page_cache"), [(2, 512, 256), (8, 1024, 1024), (512, 4096, 1024)]
)
def test_the_servers_memory_fits_the_machine(monkeypatch, gigabytes, heap, page_cache):
    monkeypatch.setattr(configuration, "memory", lambda: gigabytes * 2**30)
    assert configuration.heap_megabytes() == heap
    assert configuration.page_cache_megabytes() == page_cache
