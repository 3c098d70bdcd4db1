/** Shows the OpenAPI schema in Swagger UI, whose requests carry the reader's session. */

const root = /** @type {HTMLElement} */ (document.getElementById("api-docs"));

Reflect.get(window, "SwaggerUIBundle")({
  domNode: root,
  url: root.dataset.schema,
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
  /** @param {{headers: Record<string, string | undefined>}} request */
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = root.dataset.csrf;
    return request;
  },
});
