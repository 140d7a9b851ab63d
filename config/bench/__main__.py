"""`enrolling`, in a process of its own: Django's settings name one data folder for good."""

import json
import sys

import django

if __name__ == "__main__":
    django.setup()
    from config.bench.enrolling import enrol

    print(json.dumps(enrol(**json.loads(sys.argv[1]))))
