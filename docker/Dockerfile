# From the repository's root: docker build -f docker/Dockerfile -t evigraph .
FROM python:3.14-slim-trixie

RUN --mount=type=bind,target=/source pip install --no-cache-dir /source

RUN useradd --create-home --uid 1000 evigraph && install -d -o evigraph -g evigraph /work
USER 1000
WORKDIR /work
ENTRYPOINT ["evigraph"]
CMD ["--help"]
