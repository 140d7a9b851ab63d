from django.db import models


class Line(models.Model):
    table = models.PositiveIntegerField()
    text = models.TextField()

    def __str__(self) -> str:
        return f'<p data-version="{self.pk or 0}">A move at table {self.table}</p>'
