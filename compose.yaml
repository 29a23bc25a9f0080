# Two servers on one Redis, behind nginx: http://localhost:8080/life/
x-server: &server
  build: .
  restart: unless-stopped
  depends_on: [redis]
  environment:
    REDIS_URL: redis://redis:6379
    P2LIFE_TRUST_PROXY: '1'

services:
  one: *server
  two: *server

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always
    volumes: ['redis:/data']

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on: [one, two]
    ports: ['8080:80']
    ulimits: { nofile: 45000 }
    volumes:
      - ./deploy/nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro

volumes:
  redis:
