FROM python:3.11-slim-bookworm AS build
# Extras from pyproject.toml, such as "voice,openai". Voice brings Piper, which is under the GPL.
ARG EXTRAS=""
COPY . /source
RUN python -m venv /opt/smartstress \
    && /opt/smartstress/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source${EXTRAS:+[$EXTRAS]}"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home smartstress \
    && install -d -o smartstress -g smartstress -m 700 /data /cache
COPY --from=build /opt/smartstress /opt/smartstress
ENV PATH=/opt/smartstress/bin:$PATH SMARTSTRESS_HOME=/data HF_HOME=/cache
USER 10001
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=120s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["smartstress"]
CMD ["serve", "--host", "0.0.0.0"]
