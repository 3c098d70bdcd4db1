FROM python:3.11-slim

ENV PERSTIME_HOME=/data HF_HOME=/data/huggingface NUMBA_CACHE_DIR=/data/numba \
    PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1

# The CPU build of torch is gigabytes smaller than the default one.
RUN pip install torch --index-url https://download.pytorch.org/whl/cpu
COPY . /source
RUN pip install "/source[full]" \
    && useradd --create-home --uid 1000 perstime \
    && install --directory --owner perstime --mode 700 /data

USER perstime
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["perstime", "serve", "--host", "0.0.0.0"]
