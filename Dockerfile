# Any image with Python 3.11 or later and its venv module will do, such as a mirror's copy of this.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
# A nearer package index, where PyPI is slow.
ARG PIP_INDEX_URL
WORKDIR /source
RUN python -m venv /opt/paizhuo
# The libraries come first, so that a change to Paizhuo alone does not fetch them again.
COPY requirements.txt requirements-dev.txt ./
RUN /opt/paizhuo/bin/pip install --no-cache-dir --constraint requirements-dev.txt \
    --requirement requirements.txt "psycopg[binary]"
COPY . .
RUN /opt/paizhuo/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
COPY --from=build /opt/paizhuo /opt/paizhuo
RUN install --directory --owner 10001 --group 10001 --mode 700 /data
ENV PATH=/opt/paizhuo/bin:$PATH PAIZHUO_DATA=/data PAIZHUO_IN_CONTAINER=on
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["paizhuo"]
CMD ["serve"]
