from django.db import models


class Topic(models.Model):
    """Something that pages watch. A topic without a row is at version 0."""

    channel = models.CharField(max_length=24, primary_key=True)
    version = models.PositiveBigIntegerField(default=0)
    updated = models.DateTimeField()


class Presence(models.Model):
    """When someone last had a live page in sight."""

    channel = models.CharField(max_length=24, primary_key=True)
    updated = models.DateTimeField()
