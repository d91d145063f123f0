import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import rules.web.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Room",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(default=rules.web.keys.new_key, max_length=32, unique=True)),
                ("owner_key", models.CharField(default=rules.web.keys.new_key, max_length=32, unique=True)),
                ("owner_device", models.CharField(db_index=True, max_length=64)),
                ("kind", models.CharField(max_length=20)),
                ("game", models.CharField(max_length=20)),
                ("version", models.PositiveIntegerField(default=0)),
                ("activity", models.PositiveIntegerField(default=0)),
                ("locked", models.BooleanField(default=False)),
                ("closed_at", models.DateTimeField(null=True)),
                ("code", models.CharField(max_length=12, null=True, unique=True)),
                ("code_expires", models.DateTimeField(null=True)),
                ("news", models.JSONField(default=list)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("device", models.CharField(db_index=True, max_length=64)),
                ("former_device", models.CharField(default="", max_length=64)),
                ("name", models.CharField(max_length=40)),
                ("namesake", models.PositiveSmallIntegerField(default=1)),
                ("language", models.CharField(max_length=12)),
                ("seat", models.CharField(default="", max_length=4)),
                ("takes_part", models.BooleanField(default=True)),
                ("founder", models.BooleanField(default=False)),
                ("hosts", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("joined", models.DateTimeField(default=django.utils.timezone.now)),
                ("acted", models.DateTimeField(default=django.utils.timezone.now)),
                ("hand_over_key", models.CharField(default="", max_length=32)),
                ("hand_over_expires", models.DateTimeField(null=True)),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="rooms.room"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("device", ""), _negated=True),
                        fields=("room", "device"),
                        name="one_place_a_phone",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("seat", ""), _negated=True),
                        fields=("room", "seat"),
                        name="one_member_a_seat",
                    ),
                ],
            },
        ),
    ]
