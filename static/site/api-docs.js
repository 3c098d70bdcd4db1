/** Shows the OpenAPI schema in Swagger UI, whose requests carry the reader's session. */

const root = /** @type {HTMLElement} */ (document.getElementById("api-docs"));

/**
 * The operations alone. Swagger UI's own layout adds a second <main>, and puts links inside buttons.
 * @param {{React: any, getComponent: (name: string, connected: boolean) => unknown}} system
 */
function operationsOnly({ React, getComponent }) {
  const element = React.createElement;
  return {
    components: {
      OperationsOnly: (/** @type {any} */ { specSelectors }) =>
        element(
          "div",
          { className: "swagger-ui" },
          element(getComponent("SvgAssets", false)),
          specSelectors.loadingStatus() === "success" && element(getComponent("operations", true)),
        ),
      DeepLink: (/** @type {{text: unknown}} */ { text }) => element("span", null, text),
      authorizeOperationBtn: () => null,
    },
  };
}

Reflect.get(window, "SwaggerUIBundle")({
  domNode: root,
  url: root.dataset.schema,
  plugins: [operationsOnly],
  layout: "OperationsOnly",
  validatorUrl: null,
  /** @param {{headers: Record<string, string | undefined>}} request */
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = root.dataset.csrf;
    return request;
  },
});
