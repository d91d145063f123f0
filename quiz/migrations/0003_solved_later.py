from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quiz", "0002_exams"),
    ]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="solved_later",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
