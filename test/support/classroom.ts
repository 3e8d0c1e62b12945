// Creates and uses a class through the HTTP API. `site` has `call` and `ok`.
export function member(site, code, token) {
  const path = `/api/classes/${code}`;
  const self = {
    token,
    read: () => site.ok(path, { token }),
    get: (route) => site.ok(`${path}/${route}`, { token }),
    tryGet: (route) => site.call(route ? `${path}/${route}` : path, { token }),
    post: (route, body = {}) => site.ok(`${path}/${route}`, { token, body }),
    tryPost: (route, body = {}) => site.call(`${path}/${route}`, { token, body }),
    /** A pupil's seat in their latest match. */
    async seat() {
      const { id, token: seatToken } = (await self.read()).me.match;
      return { id, ...site.viewer(id, seatToken) };
    },
  };
  return self;
}

export async function createClass(site, size) {
  const { code, teacherToken } = await site.ok("/api/classes", { body: { title: "7b" } });
  const stranger = member(site, code);
  const join = async (body) => {
    const { token, pupil, name } = await stranger.post("join", body);
    return { id: pupil, name, ...member(site, code, token) };
  };
  const pupils = [];
  while (pupils.length < size) pupils.push(await join({ name: `Pupil ${pupils.length + 1}` }));
  return { code, teacher: member(site, code, teacherToken), stranger, pupils, join };
}
