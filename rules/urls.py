from rules.web.features import feature_urls

urlpatterns = feature_urls("rules")
