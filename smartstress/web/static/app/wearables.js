// What each kind of wearable can give, and the ways by which it can reach us, best first.

const WEAK =
  "Heart rate alone cannot tell stress. SmartStress can only notice a raised pulse at rest, so rate your stress yourself too.";
const SPARSE = "That is charted, but it is too seldom to look for stress.";

const bluetooth = (first, gives = "Heart rate every second, while this page stays open.") => ({
  kind: "bluetooth",
  title: "Bluetooth, from this page",
  gives,
  delay: "a few seconds",
  steps: [first],
});

const autoExport = (gives) => ({
  kind: "app",
  route: "health-auto-export",
  title: "Health Auto Export",
  gives,
  delay: "minutes to hours, since it can send only while your iPhone is unlocked",
  steps: [
    "Install Health Auto Export on your iPhone, and add an automation of the type REST API. The app may charge for this.",
    "Paste the address below as its URL, and choose JSON.",
    "Select Heart Rate, Step Count and Sleep Analysis, and turn off Summarize Data.",
  ],
});

const healthConnect = (app, gives) => ({
  kind: "app",
  route: "health-connect",
  title: "HC Webhook",
  gives,
  delay: "15 minutes or more",
  steps: [
    `On your Android phone, let ${app} share heart rate, steps and sleep with Health Connect.`,
    "Install HC Webhook, let it read those, and add the address below as a webhook.",
    "Choose the finest detail for heart rate and steps. A day’s total cannot be used.",
  ],
});

const sensorLogger = {
  kind: "app",
  route: "sensor-logger",
  title: "Sensor Logger",
  gives: "Heart rate every few seconds and wrist motion, but only while you record. That uses the watch’s battery.",
  delay: "about ten seconds",
  steps: [
    "Install Sensor Logger on your phone and your watch.",
    "In its settings, turn on HTTP Push and paste the address below as the URL.",
    "Turn on the watch’s Heart Rate and Wrist Motion, open the app on the watch, and start recording.",
  ],
};

const clinic = (gives) => ({
  kind: "clinic",
  title: "Through your clinic",
  gives,
  delay: "about an hour, once your device has synced",
  steps: ["Ask your clinic to connect your account to its Open Wearables. You can end that here at any time."],
});

const file = (how, gives) => ({
  kind: "file",
  title: "Upload a file",
  gives,
  delay: null,
  steps: [how, "Choose it under “Upload a device export”, below."],
});

export const WEARABLES = {
  "Apple Watch": {
    about: `Outside workouts, it takes your pulse only every few minutes. ${SPARSE} ${WEAK}`,
    paths: [
      autoExport("Heart rate, steps and sleep, all day."),
      sensorLogger,
      file("In the Health app, open your profile and choose Export All Health Data.", "Your whole history."),
    ],
  },
  Garmin: {
    about: WEAK,
    paths: [
      clinic("Heart rate every 15 seconds, steps and sleep."),
      bluetooth("On the watch, turn on Broadcast Heart Rate."),
      healthConnect("Garmin Connect", "Heart rate, steps and sleep. The heart rate may be too sparse to score."),
      autoExport("What Garmin Connect shares with Apple Health. The heart rate may be too sparse to score."),
      file(
        "Request your data from your Garmin account, or copy FIT files from the watch.",
        "Heart rate, steps and sleep.",
      ),
    ],
  },
  "Fitbit or Pixel Watch": {
    about: WEAK,
    paths: [
      healthConnect("the Fitbit app", "Heart rate, steps and sleep. The heart rate may be too sparse to score."),
      clinic("Heart rate every few seconds, steps and sleep, if your account is with Google."),
      bluetooth("Only some models can, such as the Charge 6 during an exercise. Start sharing heart rate on the band."),
      file("Export your Fitbit data from Google Takeout.", "Heart rate every few seconds, steps and sleep."),
    ],
  },
  "Samsung Galaxy Watch": {
    about: `Set it to measure your heart rate continuously. Every ten minutes is too seldom to look for stress. ${WEAK}`,
    paths: [
      healthConnect("Samsung Health", "Heart rate, steps and sleep, whenever Samsung Health passes them on."),
      clinic("Heart rate, steps and sleep."),
      sensorLogger,
      file(
        "In Samsung Health’s settings, choose Download personal data, and zip the folder.",
        "Heart rate, steps and sleep.",
      ),
    ],
  },
  "Oura ring": {
    about: `It takes your pulse about every five minutes. ${SPARSE}`,
    paths: [
      clinic("Heart rate and sleep."),
      autoExport("Heart rate and sleep, if the Oura app shares them with Apple Health."),
      healthConnect("the Oura app", "Heart rate and sleep."),
      file("Request an export from your Oura account.", "Heart rate and sleep."),
    ],
  },
  "Polar or another strap": {
    about: `It gives your heart rate and its single beats, but no motion. ${WEAK}`,
    paths: [
      bluetooth("Put it on, and close any other app that uses it.", "Every beat, while this page stays open."),
      {
        ...sensorLogger,
        gives: "Heart rate, while you record.",
        steps: [
          "Install Sensor Logger on your phone, and turn on your strap among its Bluetooth sensors.",
          "In its settings, turn on HTTP Push and paste the address below as the URL. Then start recording.",
        ],
      },
      file(
        "Export a session from Polar Flow as CSV, or a file from Polar Sensor Logger or Elite HRV.",
        "That recording.",
      ),
    ],
  },
  Whoop: {
    about: `Its export has only daily summaries, which cannot be used. ${WEAK}`,
    paths: [bluetooth("In the Whoop app, turn on HR Broadcast.")],
  },
  Empatica: {
    about: "It measures sweat and skin temperature too, which show stress better than heart rate does.",
    paths: [file("Download the session’s zip, or the raw Avro files.", "Pulse, sweat, skin temperature and motion.")],
  },
  "Something else": {
    about: `A score needs a heart rate at least every minute. ${WEAK}`,
    paths: [
      bluetooth("Look for a setting that shares or broadcasts its heart rate."),
      healthConnect("its app", "Whatever its app shares."),
      autoExport("Whatever its app shares with Apple Health."),
      file("Export a CSV with a time and a heart rate in each row.", "Whatever is in it."),
    ],
  },
};
