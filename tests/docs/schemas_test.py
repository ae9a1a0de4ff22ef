"""Holds the JSON Schemas to the program's readers. Usage: schemas_test.py LINKCAST [TEST...]"""

import copy
import json
import re
import shutil
import unittest

import jsonschema
import yaml
from common import PAGES, ROOT, blocks_of, linkcast, scratch_folder

KINDS = ("platform", "stack", "workload", "plan")
SCHEMAS = {kind: json.loads(linkcast("schema", kind).stdout) for kind in KINDS}
VALIDATORS = {kind: jsonschema.Draft7Validator(SCHEMAS[kind]) for kind in KINDS}
READERS = {
    "platform": "predict latency --buffers HH --sizes 8 -p",
    "stack": "predict latency -p dgx-h100 --sizes 8 --stack",
    "workload": "replay -p dgx-h100",
    "plan": "sweep -o results",
}
# So far from any name that the program's message lists them all.
NONSENSE = "z" * 30

# With the project's own files, these reach every part of the schemas.
RARE = [
    "{extends: dgx-h100, fabric: {kind: switch}}",
    "{extends: dgx-h100, fabric: {kind: torus, size: [2, 2]}}",
    "{extends: dgx-h100, fabric: {kind: simgrid, file: cluster.xml}}",
    "{grid: {x: auto}, steps: [barrier: all, {shift: 8, over: x}, "
    "{halo: 8, over: x, periodic: yes}]}",
    "{grid: {x: auto}, buffers: HH, steps: [{pipeline: 2, over: x, activations: 8, "
    "schedule: gpipe, forward: [], backward: []}]}",
    "{extends: openmpi, name: ours, overheads: {call: {segments: [{from: 0, latency: 1us}]}}}",
    "{workloads: [job.yaml], base: {platform: dgx-h100}}",
]

MISTAKES = {
    "platform": [
        "{summary: no node}",
        "{extends: dgx-h100, format: 2}",
        "{extends: dgx-h100, nodes: 0}",
        "{extends: dgx-h100, nodes: 2.5}",
        "{extends: dgx-h100, node: {nics: 4}}",
        "{extends: dgx-h100, node: {nics: {rate: 400}}}",
        "{extends: dgx-h100, node: {nics: {rate: 400G}}}",
        "{extends: dgx-h100, node: {gpus: {under: cpu0}}}",
        "{extends: dgx-h100, node: {nvlink: {pairs: [[0, 1]]}}}",
        "{extends: dgx-h100, fabric: {latency: 200}}",
        "{extends: dgx-h100, fabric: {oversubscription: 0.5}}",
        "{extends: dgx-h100, fabric: {oversubscription: '1:2'}}",
        "{extends: dgx-h100, fabric: {kind: dragonfly, rails: yes}}",
        "{extends: dgx-h100, slowed: {node1: 0.5}}",
        "{extends: dgx-h100, costs: {h2d: 5us}}",
    ],
    "stack": [
        "{name: ours}",
        "{extends: openmpi, paths: [{when: bytes < 4K}]}",
        "{extends: openmpi, paths: [{transport: direct, rails: 3}]}",
        "{extends: openmpi, fresh_memory_from: large}",
        "{extends: openmpi, collectives: {allreduce: {rules: [{when: ranks > 2}]}}}",
        "{extends: openmpi, collectives: {allreduce: {rules: {use: ring}}}}",
    ],
    "workload": [
        "{ranks: 8}",
        "{steps: {compute: 1 ms}}",
        "{steps: [compute: 1000]}",
        "{steps: [repeat: 3]}",
        "{steps: [{allreduce: 8, bcast: 8}]}",
        "{steps: [{compute: 1 ms, overlap: a}]}",
        "{parameters: {my-size: 1}, steps: []}",
    ],
    "plan": [
        "{workloads: []}",
        "{workloads: [job.yaml], base: {platform: dgx-h100}, target: 550}",
        "{workloads: [job.yaml], base: {platform: dgx-h100}, model_error: 20}",
        "{workloads: [job.yaml], base: {platform: dgx-h100}, axes: {nics.count: 4}}",
        "{workloads: [job.yaml], base: {platform: dgx-h100}, axes: {network: {slow: 200Gbps}}}",
    ],
}


class Loader(yaml.SafeLoader):
    """YAML 1.2, as editors read it: yes and 2:1 are text, and so is every key."""

    yaml_implicit_resolvers = {}

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


for tag, pattern in {"bool": "true|false", "int": r"-?\d+", "float": r"-?\d+\.\d+"}.items():
    Loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)


def load(text):
    return yaml.load(text, Loader)


def kind_of(document):
    marks = {"steps": "workload", "workloads": "plan", "name": "stack", "settings": "stack"}
    return next((kind for key, kind in marks.items() if key in document), "platform")


def documents():
    """Each YAML file and block of the project, as its place, its kind and its content."""
    for pattern, kind in {
        "platforms/presets/*": "platform",
        "bench/machines/*": "platform",
        "platforms/stacks/*": "stack",
        "examples/**/*": None,
    }.items():
        for path in sorted(ROOT.glob(f"{pattern}.yaml")):
            document = load(path.read_text())
            yield path.name, kind or kind_of(document), document
    blocks = [block for page in PAGES for block in blocks_of(page) if block.language == "yaml"]
    for place, text in [(each.place, each.text) for each in blocks] + [(t, t) for t in RARE]:
        document = load(text)
        kind = kind_of(document)
        is_fragment = kind == "platform" and "node" not in document
        yield place, kind, {"extends": "dgx-h100"} | document if is_fragment else document


def walk(kind, part, value, path=()):
    """Each value of a document, with its path and its part of the schema."""
    if "$ref" in part:
        part = SCHEMAS[kind]["definitions"][part["$ref"].split("/")[-1]]
    yield path, part, value
    if isinstance(value, dict):
        for key, child in value.items():
            below = part.get("properties", {}).get(key, part.get("additionalProperties"))
            if below:
                yield from walk(kind, below, child, (*path, key))
    elif isinstance(value, list) and "items" in part:
        for index, child in enumerate(value):
            yield from walk(kind, part["items"], child, (*path, index))


def closed_parts(part):
    """The parts of a schema that list the keys or the values that they take."""
    if part.get("additionalProperties") is False or "enum" in part:
        yield part
    below = [*part.get("properties", {}).values(), *part.get("definitions", {}).values()]
    for each in [*below, part.get("items"), part.get("additionalProperties")]:
        if each:
            yield from closed_parts(each)


def replaced(document, path, value):
    if not path:
        return value
    changed = copy.copy(document)
    changed[path[0]] = replaced(document[path[0]], path[1:], value)
    return changed


def keys_taken(kind, part, value):
    """The keys that the schema lets stand beside those of `value`."""
    validator = VALIDATORS[kind].evolve(schema=part)
    keys = part.get("properties") or part["propertyNames"]["enum"]
    return frozenset(
        key
        for key in keys
        if all(error.path for error in validator.iter_errors({key: None} | dict(value)))
    )


class Schemas(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.documents = list(documents())

    def setUp(self):
        self.folder = scratch_folder(self) / "plans"
        self.folder.mkdir()
        shutil.copytree(ROOT / "examples/workloads", self.folder.parent / "workloads")
        (self.folder / "job.yaml").write_text("steps: [allreduce: 8]")
        linkcast(*"show dgx-1 --export simgrid -o cluster.xml".split(), cwd=self.folder)

    def read(self, kind, document):
        (self.folder / "file.yaml").write_text(json.dumps(document))
        return linkcast(*READERS[kind].split(), "file.yaml", cwd=self.folder)

    def assert_valid(self, kind, document, place):
        problems = [f"{list(e.path)}: {e.message}" for e in VALIDATORS[kind].iter_errors(document)]
        self.assertEqual(problems, [], place)

    def test_they_are_the_files_and_agree_on_what_they_share(self):
        for kind, schema in SCHEMAS.items():
            jsonschema.Draft7Validator.check_schema(schema)
            used = set(re.findall(r"#/definitions/(\w+)", json.dumps(schema)))
            self.assertEqual(used, set(schema["definitions"]))
            self.assertEqual(schema, json.loads((ROOT / f"schemas/{kind}.json").read_text()))
        platform, stack = (SCHEMAS[kind]["definitions"] for kind in ("platform", "stack"))
        for name in platform.keys() & stack.keys():
            self.assertEqual(platform[name], stack[name])

    def test_every_file_and_block_is_valid(self):
        for place, kind, document in self.documents:
            self.assert_valid(kind, document, place)

    def test_the_program_reads_the_platforms_and_stacks_of_the_manual(self):
        for place, kind, document in self.documents:
            if ".md:" in place and kind in ("platform", "stack"):
                done = self.read(kind, document)
                self.assertEqual(done.returncode, 0, f"{place}: {done.stderr}")

    def test_an_imported_platform_is_valid(self):
        done = linkcast("import", ROOT / "calibrate/data/h100-topo.txt", "--nodes", "4")
        self.assert_valid("platform", load(done.stdout), "import")

    def test_both_refuse_typical_mistakes(self):
        for kind, texts in MISTAKES.items():
            for text in texts:
                with self.subTest(text):
                    self.assertFalse(VALIDATORS[kind].is_valid(load(text)))
                    done = self.read(kind, load(text))
                    self.assertEqual(done.returncode, 2)
                    self.assertIn("file.yaml:1", done.stderr)

    def names_that_the_program_takes(self, kind, document):
        message = self.read(kind, document).stderr
        self.assertIn("choose from ", message)
        return set(message.strip().split("choose from ")[1].split(", "))

    def test_keys_and_values_are_those_of_the_readers(self):
        checked = {}
        for place, kind, document in self.documents:
            for path, part, value in walk(kind, SCHEMAS[kind], document):
                has_keys = part.get("additionalProperties") is False or "enum" in part.get(
                    "propertyNames", {}
                )
                if "enum" in part:
                    names = frozenset(json.dumps(each).strip('"') for each in part["enum"])
                    wrong = NONSENSE
                elif has_keys and isinstance(value, dict):
                    # Only fabrics and steps take other keys by what they are.
                    if id(part) in checked and "dependencies" not in part:
                        continue
                    names = keys_taken(kind, part, value)
                    wrong = value | {NONSENSE: {}}
                    if path[-1:] == ("prices",):
                        wrong[NONSENSE] = 1
                else:
                    continue
                is_inherited = path[-1:] == ("fabric",) and "kind" not in value
                if is_inherited or names in checked.setdefault(id(part), set()):
                    continue
                checked[id(part)].add(names)
                with self.subTest(place=place, path=path):
                    changed = replaced(document, path, wrong)
                    self.assertEqual(self.names_that_the_program_takes(kind, changed), names)
        parts = [part for schema in SCHEMAS.values() for part in closed_parts(schema)]
        self.assertEqual([part for part in parts if not checked.get(id(part))], [])

    def test_the_kinds_of_step_are_those_of_the_reader(self):
        kinds = {
            each["required"][0] for each in SCHEMAS["workload"]["definitions"]["step"]["oneOf"]
        }
        document = {"steps": [{NONSENSE: 1}]}
        self.assertEqual(self.names_that_the_program_takes("workload", document), kinds)


if __name__ == "__main__":
    unittest.main()
