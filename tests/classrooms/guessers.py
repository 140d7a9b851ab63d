from django.http import HttpResponse
from django.test import RequestFactory

from classrooms import throttle


class Browser:
    """Keeps its cookie from one guess to the next."""

    def __init__(self, address="192.168.1.20"):
        self.requests = RequestFactory(REMOTE_ADDR=address)

    def send(self, guess):
        """What `guess(request)` returns, or "wait" when it is throttled."""
        outcome = []

        @throttle.remembers_device
        def view(request):
            try:
                outcome.append(guess(request))
            except throttle.TooManyGuesses:
                outcome.append("wait")
            return HttpResponse()

        self.requests.cookies.update(view(self.requests.post("/")).cookies)
        return outcome[0]

    def join(self, right):
        return self.send(lambda request: throttle.guess_code(request, "join", lambda: right))
