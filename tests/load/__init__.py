"""The load suite, which `scripts/load` runs. See docs/load-testing.md.

`control` directs a run and judges it. Locust's workers run `crowd`, which speaks through `client`.
Importing locust patches the standard library, so the tests run all this as a process of its own.
"""
